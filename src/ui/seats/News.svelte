<!-- @component Shows each change of host or seat as it happens. Earlier ones are in the fairness report. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { MatchState } from '../../session/state';
  import { Drafts } from '../../widgets/drafts.svelte';
  import { getRoom } from '../table/room.svelte';
  import { seatsText as text } from '../text';
  import { tidingsOf, type Tiding } from './changes';
  import Notice from './Notice.svelte';

  const { match }: { match: MatchState } = $props();
  const SHOWN_FOR = 7000;
  const AT_ONCE = 3;
  const room = getRoom();

  const offers: Tiding[] = $derived(
    room.state.hosting && !room.state.kit.rules.admits
      ? room.watchers
          .filter(({ willing }) => willing)
          .map(({ id, name }) => ({ id: `offer:${id}`, line: text.offered(name), weighty: false }))
      : [],
  );
  const tidings = $derived([...tidingsOf(match), ...offers]);
  /** The weighty tidings that nobody has answered yet, which a reload must not take for old news. */
  const unanswered = untrack(() => new Drafts(match.id, 'news'));
  let read = $state.raw(untrack(() => tidings.map(({ id }) => id).filter((id) => !unanswered.get(id))));
  const shown = $derived(tidings.filter(({ id }) => !read.includes(id)).slice(0, AT_ONCE));
  const weighty = $derived(shown.some((tiding) => tiding.weighty));
  const newest = $derived(shown.at(-1)?.id);

  function markRead(): void {
    const ids = shown.map(({ id }) => id);
    for (const id of ids) unanswered.clear(id);
    read = [...read, ...ids];
  }

  $effect(() => {
    for (const { id, weighty } of tidings) if (weighty && !read.includes(id)) unanswered.set(id, 'unread');
  });

  $effect(() => {
    if (newest === undefined || (weighty && !room.isScreen)) return;
    const timer = setTimeout(markRead, SHOWN_FOR);
    return () => clearTimeout(timer);
  });
</script>

{#if shown.length > 0}
  <Notice>
    {#each shown as { id, line } (id)}<p>{line}</p>{/each}
    {#if weighty}<button class="button" onclick={markRead}>{text.noted}</button>{/if}
  </Notice>
{/if}
