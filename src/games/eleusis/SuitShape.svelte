<!-- @component A suit of either deck in its colour, for a box of 100 by 100 inside an SVG. -->
<script lang="ts">
  import { SUIT_PATHS } from '../../widgets/suits';
  import { COLOURS, type Suit } from './cards';
  import { EIGHT_SUITS, INKS } from './pictures';

  const { suit }: { suit: Suit } = $props();
  const PATHS: Record<Suit, string> = { ...SUIT_PATHS, ...EIGHT_SUITS };
</script>

<path d={PATHS[suit]} fill={INKS[COLOURS[suit]]} fill-rule="evenodd" />
