import { mount } from '../../src/extension/pages/mount.tsx';
import { Welcome } from '../../src/extension/pages/welcome.tsx';
import '../../src/extension/pages/full-page.css';

mount(<Welcome />);
