import { mount } from '../../src/extension/pages/mount.tsx';
import { restoreSavedState } from '../../src/extension/pages/saved-state.ts';
import { SidePanel } from '../../src/extension/pages/side-panel.tsx';
import '../../src/ui/styles/views.css';

void restoreSavedState('panel').then(() => mount(<SidePanel />));
