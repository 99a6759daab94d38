<script lang="ts">
  import { takeFocus } from '../parts/focus';
  import { chatText } from '../text';
  import { getChat } from './chat.svelte';

  let { chosen = $bindable() }: { chosen: string[] } = $props();
  const chat = getChat();
</script>

<div class="card-panel rows" role="group" aria-label={chatText.group.members}>
  {#each chat.correspondents as person, place (person.id)}
    <label class="row">
      <input type="checkbox" value={person.id} bind:group={chosen} {@attach place === 0 && takeFocus} />
      <bdi class="grow">{chat.directory.label(person)}</bdi>
    </label>
  {/each}
</div>

<style>
  input {
    flex: none;
    width: 22px;
    height: 22px;
    accent-color: var(--jade);
  }
</style>
