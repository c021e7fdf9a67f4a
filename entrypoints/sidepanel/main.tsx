import { keepGrading } from '../../src/extension/ask-worker.ts';
import { mount } from '../../src/extension/pages/mount.tsx';
import { restoreSavedState } from '../../src/extension/pages/saved-state.ts';
import { SidePanel } from '../../src/extension/pages/side-panel.tsx';
import { loadTabs } from '../../src/ui/screens.tsx';
import '../../src/ui/styles/views.css';

keepGrading(new AbortController().signal);
void Promise.all([restoreSavedState(), loadTabs()]).then(() => mount(<SidePanel />));
