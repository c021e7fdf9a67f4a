import { mount } from '../../src/ui/page/mount.tsx';
import { Welcome } from '../../src/ui/welcome/welcome.tsx';
import '../../assets/styles/sheet.css';

mount(<Welcome />);
