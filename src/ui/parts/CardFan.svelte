<!-- @component The house ornament: three cards in a fan. -->
<script lang="ts">
  const { restless = false }: { restless?: boolean } = $props();

  const cards = [
    {
      turn: -22,
      ink: 'var(--suit-hearts)',
      pip: 'M0-11C3-6 6-3 9 0 6 3 3 6 0 11-3 6-6 3-9 0-6-3-3-6 0-11Z',
    },
    {
      turn: 0,
      ink: 'var(--suit-spades)',
      pip: 'M0-11C3-6 10-3 10 2.5A4.8 4.8 0 0 1 1.2 5Q1.5 9 4 11H-4Q-1.5 9-1.2 5A4.8 4.8 0 0 1-10 2.5C-10-3-3-6 0-11Z',
    },
    {
      turn: 22,
      ink: 'var(--suit-hearts)',
      pip: 'M0 10C-3 5-10 1-10-4.5A5.2 5.2 0 0 1 0-6 5.2 5.2 0 0 1 10-4.5C10 1 3 5 0 10Z',
    },
  ];
</script>

<svg viewBox="-66 -46 132 96" class={{ restless }} aria-hidden="true">
  {#each cards as { turn, ink, pip } (turn)}
    <g style:rotate="{turn}deg" fill={ink}>
      <rect x="-26" y="-40" width="52" height="74" rx="6" />
      <path d={pip} transform="translate(0 -2) scale(1.3)" />
      <path d={pip} transform="translate(-18 -30) scale(.42)" />
      <path d={pip} transform="translate(18 24) scale(-.42)" />
    </g>
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    overflow: visible;
  }

  g {
    transform-origin: 0 62px;
    filter: drop-shadow(0 2px 3px rgb(0 0 0 / 35%));
  }

  rect {
    fill: var(--card);
    stroke: var(--card-edge);
  }

  @media (prefers-reduced-motion: no-preference) {
    .restless g {
      animation: gather 900ms ease-in-out infinite alternate;
    }
  }

  @keyframes gather {
    to {
      rotate: 0deg;
    }
  }
</style>
