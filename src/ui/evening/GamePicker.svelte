<!-- @component Lets the host take the table to another game. Those that fit the people at it come first. -->
<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import { untrack } from 'svelte';
  import { wouldPlay } from '../../session/switching';
  import Sheet from '../../widgets/Sheet.svelte';
  import { preferences } from '../app/preferences.svelte';
  import Emblem from '../parts/Emblem.svelte';
  import { getRoom } from '../table/room.svelte';
  import { eveningText } from '../text';
  import { gameName, homeText } from '../text/chosen';
  import { offersFor, type Offer } from './offers';

  const { onclose }: { onclose: () => void } = $props();
  const text = eveningText.picker;
  const room = getRoom();
  // Fixed as it opens, so that an arrival can't move another game under the host's finger.
  const { lobby } = untrack(() => room.state);
  const people = wouldPlay(lobby).length;
  const { fitting, others } = offersFor(people, lobby.game, preferences.values);

  async function choose(game: string): Promise<void> {
    try {
      if (await room.attempt(room.session.switchGame(game))) onclose();
    } catch {
      room.toast = { text: `${homeText.loadFailed.title}. ${homeText.loadFailed.advice}` };
    }
  }

  function factsOf({ game, bots, watching, lacking }: Offer): string {
    const facts = [
      // Where the game seats everyone, its limits are no news.
      (people === 0 || watching + lacking > 0) && homeText.players(game.minSeats, game.maxSeats),
      homeText.minutes(game.minutes),
      bots > 0 && text.bots(bots),
      watching > 0 && text.watching(watching),
      lacking > 0 && text.lacking(lacking),
    ];
    return facts.filter(Boolean).join(' · ');
  }
</script>

{#snippet group(title: string, offers: Offer[])}
  {#if offers.length > 0}
    <h3 class="section-title">{title}</h3>
    <ul class="card-panel rows" aria-label={title}>
      {#each offers as offer (offer.game.id)}
        {const { id } = $derived(offer.game)}
        <li>
          <button class="row" onclick={() => choose(id)}>
            <Emblem game={id} size={40} />
            <span class="grow">
              <strong>{gameName(id)}</strong>
              <span class="hint">{factsOf(offer)}</span>
            </span>
            {#if preferences.values.favourites.includes(id)}
              <span class="star" role="img" aria-label={text.favourite}>
                <Star size={18} fill="currentcolor" />
              </span>
            {/if}
          </button>
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

<Sheet title={text.title} {onclose}>
  <div class="stack">
    {@render group(text.fitting(people), fitting)}
    {@render group(text.others, others)}
  </div>
</Sheet>

<style>
  .grow {
    display: grid;
    padding-block: 3px;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .star {
    color: light-dark(var(--brass-deep), var(--brass));
  }
</style>
