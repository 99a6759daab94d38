<!-- @component The grid of one round, with the play being lined up on it, and a name for every square. -->
<script lang="ts">
  import type { Seat } from '../../engine/game';
  import { areaAround, keyOf, sameSquare, type Square } from '../../equipment/grid';
  import Grid from '../../widgets/Grid.svelte';
  import type { GridHandle } from '../../widgets/grid-camera.svelte';
  import type { Aim } from './aim.svelte';
  import { letterOf } from './notation';
  import type { Piece, Round } from './shapes';
  import type { Survey, SurveyedGroup } from './survey';
  import type { Text } from './text/en';
  import Tiling from './Tiling.svelte';
  import { covers, squaresOf } from './tromino';

  interface Props {
    grid: GridHandle | undefined;
    round: Round;
    /** The round's pieces, with any that is lifted taken out and the ghost put in. */
    pieces: Piece[];
    survey: Survey;
    /** Only while the viewer is on turn. */
    aim: Aim | undefined;
    spotlight: SurveyedGroup[];
    tempo: number;
    words: Text['board'];
    nameOf: (seat: Seat) => string;
    onpick: (square: Square) => void;
  }

  let {
    grid = $bindable(),
    round,
    pieces,
    survey,
    aim,
    spotlight,
    tempo,
    words,
    nameOf,
    onpick,
  }: Props = $props();

  const area = $derived.by(() => {
    const squares = round.pieces.flatMap(squaresOf);
    // A new piece reaches two squares beyond the rest. The first few get more, so that they are not huge.
    return areaAround(squares.length > 0 ? squares : [{ x: 0, y: 0 }], Math.max(2, 4 - round.pieces.length));
  });
  const dots = $derived(new Map(aim?.places.flatMap(squaresOf).map((square) => [keyOf(square), square])));
  const movable = $derived(aim && !aim.lifted ? aim.movable : []);
  const latest = $derived(round.last?.to && !aim?.ghost && spotlight.length === 0 ? [round.last.to] : []);
  const trace = $derived.by(() => {
    const { last } = round;
    return aim?.lifted ?? (last?.from ? { ...last.from, seat: last.seat, letter: last.letter } : undefined);
  });

  const markOf = ({ letter, seat }: Piece): string => letterOf(letter, seat === round.starter);

  function contentOf(square: Square): string {
    if (aim?.ghost && covers(aim.ghost, square)) return words.ghost;
    const piece = pieces.find((each) => covers(each, square));
    if (piece) {
      const name = words.piece(nameOf(piece.seat), markOf(piece));
      return movable.includes(piece) ? words.movable(name) : name;
    }
    const playable = dots.has(keyOf(square)) || (aim && round.pieces.length === 0);
    if (survey.noMansLand.some((shut) => sameSquare(shut, square))) {
      return playable ? words.noMansLandPlayable : words.noMansLand;
    }
    return playable ? words.playable : words.empty;
  }
</script>

<Grid
  bind:this={grid}
  {area}
  label={words.grid}
  describe={(square: Square) => words.square(square, contentOf(square))}
  rowLabel={String}
  columnLabel={String}
  zoomable
  {onpick}
>
  <Tiling
    {pieces}
    {survey}
    {markOf}
    ghost={aim?.ghost}
    {trace}
    ringed={movable.length > 0 ? movable : latest}
    {spotlight}
    dots={[...dots.values()].filter((square) => !aim?.ghost || !covers(aim.ghost, square))}
    {tempo}
  />
</Grid>
