<!-- @component A suit's sign, as tall as the text around it. -->
<script lang="ts">
  import type { Suit } from '../equipment/cards';
  import { getLook } from './pattern';

  interface Props {
    suit: Suit;
    /** Takes the colour of the text. The suits' own colours are made for cream, and are lost on felt. */
    plain?: boolean;
  }

  const { suit, plain = false }: Props = $props();
  const look = $derived.by(getLook());
</script>

<svg viewBox="0 0 100 100" role="img" aria-label={look.names.suits[suit]}>
  <path d={look.paths[suit]} fill={plain ? 'currentColor' : look.colours[suit]} />
</svg>

<style>
  svg {
    display: inline-block;
    flex: none;
    width: 1em;
    height: 1em;
    vertical-align: -0.125em;
  }
</style>
