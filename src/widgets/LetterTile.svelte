<!-- @component A letter on a tile, `--tile` wide. With no letter it is a place for one. -->
<script lang="ts">
  interface Props {
    letter?: string | undefined;
    /** `lifted` is chosen and not yet played, and `back` is face down. */
    look?: 'plain' | 'lifted' | 'faded' | 'back';
    /** Underlined in brass. */
    marked?: boolean;
  }

  const { letter, look = 'plain', marked = false }: Props = $props();
</script>

<span class={['tile', !letter && look !== 'back' ? 'empty' : look, { marked }]}><span>{letter}</span></span>

<style>
  .tile {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1em;
    height: var(--tile-height, 1.16em);
    border-radius: 0.16em;
    background: var(--card);
    box-shadow:
      inset 0 -0.08em 0 var(--card-edge),
      var(--card-shadow);
    color: var(--suit-spades);
    font: 650 var(--tile, 2.4em) / 1 var(--font-display);
    text-transform: uppercase;
  }

  .tile span {
    font-size: var(--tile-letter, 0.68em);
  }

  .marked {
    box-shadow:
      inset 0 -0.12em 0 var(--brass),
      var(--card-shadow);
  }

  .lifted {
    background: var(--brass-light);
    box-shadow:
      inset 0 -0.08em 0 var(--brass-deep),
      var(--shadow);
    color: var(--on-brass);
  }

  .faded {
    background: var(--felt-line);
    box-shadow: none;
    color: var(--on-felt);
  }

  .back {
    background: var(--card-back);
    box-shadow:
      inset 0 0 0 1.5px var(--card-edge),
      var(--card-shadow);
  }

  .empty {
    border: 2px dashed var(--felt-line);
    background: var(--felt-well);
    box-shadow: none;
  }
</style>
