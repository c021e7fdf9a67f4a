import { mount } from '../../src/extension/pages/mount.tsx';
import { SheetPage } from '../../src/extension/pages/sheet-page.tsx';
import '../../src/extension/pages/sheet-page.css';

mount(<SheetPage query={new URLSearchParams(location.search)} />);
