import { mount } from '../../src/extension/pages/mount.tsx';
import { OptionsPage } from '../../src/extension/pages/options-page.tsx';
import '../../src/extension/pages/full-page.css';

mount(<OptionsPage />);
