<!-- @component A card's picture, in the colour of the text and as tall as its font. -->
<script lang="ts">
  import type { Card } from './cards';
  import { glyphOf } from './glyphs';

  const { card }: { card: Card | null } = $props();
</script>

<svg viewBox="0 0 8 8" width="1em" height="1em" shape-rendering="crispEdges" aria-hidden="true">
  <path d={glyphOf(card)} fill="currentColor" />
</svg>
