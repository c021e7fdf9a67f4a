import { mount } from '../../src/extension/pages/mount.tsx';
import { ReviewPage } from '../../src/extension/pages/review-page.tsx';
import { go } from '../../src/ui/navigation.ts';
import '../../src/ui/styles/views.css';

go('game');
mount(<ReviewPage fragment={location.hash.slice(1)} />);
