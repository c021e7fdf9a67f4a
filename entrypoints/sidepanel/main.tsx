import { mount } from '../../src/ui/page/mount.tsx';
import { Panel } from '../../src/ui/panel/panel.tsx';
import '../../assets/styles/panel.css';

mount(<Panel />);
