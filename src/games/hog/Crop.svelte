<!-- @component An item's picture, as wide as its container. The shapes differ as much as the colours. -->
<script lang="ts">
  import type { Item } from './shapes';

  const { item }: { item: Item } = $props();

  const LEAF = '#2f8a46';
  const WOOD = '#5d3a1a';
  const SHINE = '#fffaee';

  /** Filled outlines, from the back. */
  const PICTURES: Record<Item, [colour: string, outline: string][]> = {
    apple: [
      [WOOD, 'M22 16 20 5l3-1 3 12Z'],
      ['#cf2f35', 'M24 14C12 8 3 16 5 28s11 20 19 16c8 4 17-4 19-16S36 8 24 14Z'],
      [LEAF, 'M25 11c1-6 6-9 12-8-1 6-6 9-12 8Z'],
      [SHINE, 'M10 26c0-5 2-8 6-8-3 2-4 5-6 8Z'],
    ],
    corn: [
      ['#efb814', 'M24 2c7 0 10 12 10 24s-4 18-10 18-10-6-10-18S17 2 24 2Z'],
      ['#b57f08', 'M20 5h1v34h-1Zm7 0h1v34h-1ZM17 10h14v1H17Zm-2 6h18v1H15Zm-1 6h20v1H14Zm0 6h20v1H14Z'],
      [LEAF, 'M24 47C10 45 10 30 4 20c11 3 17 11 20 19 3-8 9-16 20-19-6 10-6 25-20 27Z'],
    ],
    carrot: [
      [LEAF, 'M30 16c-3-6-2-11 1-15 3 4 3 7 3 10 3-4 6-6 10-7-1 4-3 7-6 10 3 0 6 0 9 3-4 3-9 4-15 1Z'],
      ['#ee7418', 'M22 15c6-6 17 4 11 11C26 34 14 42 4 45c3-10 10-22 18-30Z'],
      ['#a94708', 'm19 19 6 5-1 1-6-5Zm5 15-4-4 1-1 4 4Zm-12-5 4 4-1 1-4-4Z'],
    ],
    plum: [
      ['#57379c', 'M26 10c10 0 15 9 13 19S30 46 21 45 7 35 9 26s8-16 17-16Z'],
      ['#2f1c5c', 'M26 11c5 9 4 22-3 33 4-11 5-22 3-33Z'],
      [WOOD, 'm25 12 3-10 2 1-2 10Z'],
      [LEAF, 'M27 8C23 2 16 2 11 5c4 5 11 6 16 3Z'],
      [SHINE, 'M13 27c0-5 3-9 6-10-2 3-4 6-6 10Z'],
    ],
    acorn: [
      ['#c88a3c', 'M11 22h26c1 12-5 20-11 22l-2 3-2-3c-6-2-12-10-11-22Z'],
      [WOOD, 'M7 24C6 14 13 9 22 8l1-6 4 1-1 5c9 1 16 6 15 16-10-2-24-2-34 0Z'],
      [SHINE, 'M15 27c1 5 2 8 5 11-4-2-6-6-5-11Z'],
    ],
    pear: [
      [WOOD, 'm23 11 1-10 3 1-1 9Z'],
      ['#8fb52c', 'M24 8c7 0 6 9 11 16 8 11 2 22-11 22S5 35 13 24c5-7 4-16 11-16Z'],
      [LEAF, 'M26 7c4-5 9-5 13-2-4 4-9 5-13 2Z'],
      [SHINE, 'M14 35c0-4 1-7 4-9-1 3-2 6-4 9Z'],
    ],
    turnip: [
      [LEAF, 'M22 18C15 15 11 9 11 3c5 1 8 4 10 8-1-4 0-8 3-11 3 3 4 7 3 11 2-4 5-7 10-8 0 6-4 12-11 15Z'],
      ['#ead9c4', 'M7 28h34c-1 9-11 11-15 14l-2 6-2-6c-4-3-14-5-15-14Z'],
      ['#c23a8c', 'M7 30c-1-9 7-14 17-14s18 5 17 14c-5 3-7 0-11 2s-8 2-12 0-6 1-11-2Z'],
    ],
    mushroom: [
      ['#d9c39c', 'M18 25h12l3 18c-4 4-14 4-18 0Z'],
      ['#1f7f96', 'M3 26C3 13 13 5 24 5s21 8 21 21c-8 5-34 5-42 0Z'],
      [SHINE, 'M13 16a3 3 0 1 0 .1 0ZM24 9a3.5 3.5 0 1 0 .1 0ZM35 17a3 3 0 1 0 .1 0ZM24 21a2 2 0 1 0 .1 0Z'],
    ],
  };
</script>

<svg viewBox="0 0 48 48" aria-hidden="true">
  {#each PICTURES[item] as [fill, d] (d)}<path {fill} {d} />{/each}
</svg>

<style>
  svg {
    width: 100%;
  }
</style>
