<!-- @component The inside of a row: a person's or a game's name, with wins, streak and rating. -->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import type { Form } from '../../club/statistics';
  import { clubText as text } from '../text';

  const { title, form }: { title: string; form: Form } = $props();
  const streak = $derived(form.streak > 1 ? form.streak : 0);
</script>

<div class="grow">
  <strong class="clip"><bdi>{title}</bdi></strong>
  <p class="hint">
    <span>{text.record(form.wins, form.played)}</span>
    {#if streak}
      <span class="streak"><Flame size={14} />{text.streak(streak)}</span>
    {:else if form.bestStreak > 1}
      <span>{text.member.bestStreak(form.bestStreak)}</span>
    {/if}
  </p>
</div>
{#if form.rating === undefined}
  <span class="hint">{text.unrated}</span>
{:else}
  <span class="rating"><small class="hint">{text.rating}</small> {form.rating}</span>
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    column-gap: 10px;
  }

  .streak {
    display: inline-flex;
    gap: 2px;
    align-items: center;
    color: var(--jade);
    font-weight: 600;
  }

  .rating {
    display: grid;
    justify-items: end;
    font: 600 1.25rem/1.1 var(--font-display);
  }

  small {
    font: 0.75rem var(--font-body);
  }
</style>
