import { mount } from '../../src/extension/pages/mount.tsx';
import { ReviewPage } from '../../src/extension/pages/review-page.tsx';
import { PLACE } from '../../src/ui/navigation.ts';
import { ViewState } from '../../src/ui/view-state.ts';
import '../../src/ui/styles/views.css';

mount(<ReviewPage fragment={location.hash.slice(1)} />, new ViewState({ [PLACE]: { screen: 'game' } }));
