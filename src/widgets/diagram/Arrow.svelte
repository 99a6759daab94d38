<!-- @component Leads from one part of a diagram to the next, or `both` ways for an exchange. -->
<script lang="ts">
  /** `drop` lowers it by so many em, to the middle of the things beside it. */
  const { drop = 0, both = false }: { drop?: number; both?: boolean } = $props();
</script>

<svg viewBox="0 0 24 24" style:margin-top="{drop}em">
  <path d={both ? 'M3 7h18l-5-5M21 17H3l5 5' : 'M3 12h18m-7-7 7 7-7 7'} />
</svg>

<style>
  svg {
    width: 1.5em;
    fill: none;
    stroke: var(--brass);
    stroke-width: 2.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
