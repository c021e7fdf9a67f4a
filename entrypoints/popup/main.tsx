import { mount } from '../../src/extension/pages/mount.tsx';
import { Popup } from '../../src/extension/pages/popup.tsx';
import '../../src/extension/pages/popup.css';
import { restoreSavedState } from '../../src/extension/pages/saved-state.ts';

void restoreSavedState('popup').then(() => mount(<Popup />));
