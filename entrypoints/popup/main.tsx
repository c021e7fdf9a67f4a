import { mount } from '../../src/ui/page/mount.tsx';
import { Popup } from '../../src/ui/popup/popup.tsx';

mount(<Popup />);
