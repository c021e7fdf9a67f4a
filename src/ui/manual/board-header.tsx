import { Undo2 } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { isCounted } from '../../games/game.ts';
import { standingOf } from '../../games/streaks.ts';
import { gamesStore, totalsStore } from '../../storage/games.ts';
import { weekdayDate, whole } from '../../wording/numbers.ts';
import { addDays, localDate } from '../../wordle/dates.ts';
import type { Position } from '../../wordle/position.ts';
import { useStored } from '../host.ts';
import { IconButton } from '../parts/buttons.tsx';
import { Header, titleOf } from '../parts/header.tsx';
import { Caption } from '../parts/tiles.tsx';
import { PictureButton } from '../pictures/pictures.tsx';

/** The run of wins that today's game would carry on, once it is worth a mention. */
function Streak(): VNode | false {
  const [games, totals] = [useStored(gamesStore), useStored(totalsStore)];
  if (!games || totals === undefined) return false;
  const { current, added } = standingOf(games.filter(isCounted), totals);
  // The NYT's totals of an earlier day may have been overtaken.
  const isCurrent = !totals || added > 0 || totals.on >= addDays(localDate(), -1);
  return isCurrent && current > 1 && <span data-testid="streak"> · {whole(current)}-day streak</span>;
}

interface BoardHeaderProps {
  position: Position;
  isBlank: boolean;
  /** Absent while there is nothing to undo. */
  onUndo?(): void;
  children: ComponentChildren;
}

/** The top of the manual board. A blank board has the large picture button, and nothing to undo but itself. */
export function BoardHeader({ position, isBlank, onUndo, children }: BoardHeaderProps): VNode {
  const { date, hard } = position;
  const day = date && (
    <p data-testid="position">
      {weekdayDate(date)}
      {hard && ' · Hard mode'}
      {date === localDate() && <Streak />}
    </p>
  );
  const tools = !isBlank && (
    <>
      <IconButton icon={Undo2} label="Undo" aria-disabled={!onUndo} onClick={onUndo} />
      <PictureButton label="Read a screenshot" testId="picture-input" class="quiet" isIconOnly />
    </>
  );
  return (
    <Header
      title={titleOf(position)}
      subtitle={(isBlank && day) || <Caption position={position} />}
      beside={tools}
    >
      {children}
    </Header>
  );
}
