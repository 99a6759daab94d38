<!-- @component Who sits in a seat and how they stand. It shrinks to its container, and scales with its font. -->
<script lang="ts" module>
  const graphemes = new Intl.Segmenter();
</script>

<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Check from '@lucide/svelte/icons/check';
  import Crown from '@lucide/svelte/icons/crown';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import type { Player } from './board';
  import { text } from './text';

  interface Props {
    player: Player;
    /** Shown in place of the name, such as “You”. The avatar keeps the player's own initial. */
    label?: string;
    score?: number;
    leader?: boolean;
    /** Puts the name under the avatar, for a narrow place. */
    stacked?: boolean;
  }

  const { player, label, score, leader = false, stacked = false }: Props = $props();

  // The player is a new object after every move, and the name is not.
  const name = $derived(player.name);
  // By grapheme, so that an emoji is not cut in half.
  const initial = $derived(
    graphemes
      .segment(name.replace(/^\p{Cf}/u, ''))
      .containing(0)
      ?.segment.toLocaleUpperCase(),
  );
</script>

<div class={['badge', player.presence, { stacked, 'to-move': player.toMove }]} data-seat={player.seat}>
  <span class="avatar">
    {#if player.bot}
      <Bot size="1.1em" role="img" aria-label={text.seat.bot} />
    {:else}
      <span aria-hidden="true">{initial}</span>
    {/if}
    {#if player.sealed}
      <span class="pin sealed" role="img" aria-label={text.seat.sealed}>
        <Check size="0.65em" strokeWidth={4} />
      </span>
    {/if}
    {#if player.presence !== 'here'}
      <span class="pin absent" role="img" aria-label={text.seat.presence[player.presence]}>
        <WifiOff size="0.65em" strokeWidth={3} />
      </span>
    {/if}
  </span>
  <span class="words">
    <bdi class="name" title={player.name}>{label ?? player.name}</bdi>
    {#if score !== undefined}
      <span class="score">
        <span class="visually-hidden">{text.seat.score}</span>
        {score}
        {#if leader}<Crown size="0.85em" role="img" aria-label={text.seat.leader} />{/if}
      </span>
    {/if}
    {#if player.toMove}<span class="visually-hidden">{text.seat.toMove}</span>{/if}
  </span>
</div>

<style>
  .badge {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: 0.55em;
    min-width: 0;
    max-width: 100%;
    color: var(--on-felt);
    font-size: var(--badge-size, 14px);
    line-height: 1.15;
  }

  .avatar {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 2.1em;
    height: 2.1em;
    border-radius: 50%;
    background: var(--felt-deep);
    box-shadow: 0 0 0 1.5px var(--felt-line);
    font: 600 1.25em / 1 var(--font-display);
  }

  .to-move .avatar {
    background: var(--brass);
    color: var(--on-brass);
  }

  /* The ring fades in whole, since a shadow that grows is painted anew in every frame. */
  .to-move .avatar::before {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    box-shadow:
      0 0 0 2px var(--felt-deep),
      0 0 0 4px var(--brass),
      0 0 14px 2px var(--brass);
    content: '';
    animation: light var(--quick);
  }

  .pin {
    position: absolute;
    right: -0.25em;
    display: grid;
    place-items: center;
    width: 1em;
    height: 1em;
    border-radius: 50%;
    box-shadow: 0 0 0 1.5px var(--felt-deep);
  }

  .sealed {
    bottom: -0.15em;
    background: var(--card);
    color: var(--felt-deep);
  }

  .absent {
    top: -0.15em;
    background: var(--suit-hearts);
    color: var(--card);
  }

  .reconnecting .absent {
    background: var(--brass);
    color: var(--on-brass);
  }

  .words {
    display: flex;
    flex-direction: column;
    align-items: start;
    min-width: 0;
    max-width: 100%;
  }

  .name {
    max-width: 100%;
    overflow: hidden;
    font-weight: 600;
    line-height: 1.3;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .away .name {
    color: var(--on-felt-soft);
    font-style: italic;
  }

  .score {
    display: flex;
    align-items: center;
    gap: 0.25em;
    color: var(--brass-light);
    font: 600 1.1em / 1.1 var(--font-display);
  }

  .stacked {
    flex-direction: column;
    gap: 0.35em;
  }

  .stacked .words {
    align-items: center;
  }

  @keyframes light {
    from {
      opacity: 0;
    }
  }
</style>
