import { mount } from '../../src/extension/pages/mount.tsx';
import { restorePanelState } from '../../src/extension/pages/panel-state.ts';
import { SidePanel } from '../../src/extension/pages/side-panel.tsx';
import '../../src/ui/styles/views.css';

void restorePanelState().then((viewState) => mount(<SidePanel />, viewState));
