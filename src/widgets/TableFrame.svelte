<!--
@component
The felt under a card game's own layout. It is the container `table`, and its em follows the room that there is and
the reader's text size. A layout can tell from its container when to change:

- `(min-width: 32.5rem) and (max-height: 27.5rem)` is a phone on its side, or enlarged text in a wide window.
- `(max-width: 17rem)` is enlarged text on a phone.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getSetting } from './setting';

  const { children }: { children: Snippet } = $props();
  const setting = $derived.by(getSetting());
</script>

<div class="frame">
  <div class={['felt', { screen: setting === 'screen' }]}>{@render children()}</div>
</div>

<style>
  .frame {
    container: table / size;
    height: 100%;
  }

  .felt {
    --focus: var(--on-felt);
    --badge-size: 1em;

    height: 100%;
    color: var(--on-felt);
    font-size: clamp(0.75rem, min(3.89cqw, 2.5cqh), 1.25rem);
    /* Play goes to the left in every language. */
    direction: ltr;
  }

  @container table (min-width: 32.5rem) and (max-height: 27.5rem) {
    .felt {
      font-size: 0.8125rem;
    }
  }

  /* It has no curtain, and is read from across a table. */
  .felt.screen {
    --overhang: 0;

    font-size: clamp(0.75rem, min(3.4cqw, 3.5cqh), 3rem);
  }
</style>
