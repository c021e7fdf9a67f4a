import { Options } from '../../src/ui/options/options.tsx';
import { mount } from '../../src/ui/page/mount.tsx';
import '../../assets/styles/sheet.css';

mount(<Options />);
