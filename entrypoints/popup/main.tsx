import { mount } from '../../src/extension/pages/mount.tsx';
import { Popup } from '../../src/extension/pages/popup.tsx';
import '../../src/extension/pages/popup.css';

mount(<Popup />);
