<!-- @component Where a link lands: a name and one tap. -->
<script lang="ts">
  import { formatCode } from '../../session/invite';
  import { preferences } from '../app/preferences.svelte';
  import { links } from '../app/routes';
  import Message from '../parts/Message.svelte';
  import { NameDraft } from '../parts/name-draft.svelte';
  import NameField from '../parts/NameField.svelte';
  import JoinAsScreen from '../screen/JoinAsScreen.svelte';
  import { homeText } from '../text/chosen';
  import { joinText } from '../text';

  interface Props {
    code: string;
    onjoin: (name: string, watch: boolean) => void;
    onscreen: () => void;
  }

  const { code, onjoin, onscreen }: Props = $props();
  const draft = new NameDraft(preferences.values.name);

  function join(event: Event, watch: boolean): void {
    event.preventDefault();
    const name = draft.take();
    if (name) onjoin(name, watch);
  }
</script>

<Message title={joinText.invited} advice={joinText.toTable(formatCode(code))}>
  <form class="card-panel stack" onsubmit={(event) => join(event, false)}>
    <NameField bind:value={draft.text} missing={draft.missing} />
    <button class="button primary">{joinText.join}</button>
  </form>
  <div class="actions">
    <button class="button quiet" onclick={(event) => join(event, true)}>{joinText.watch}</button>
    <a class="button quiet" href={links.home}>{homeText.home}</a>
  </div>
  <JoinAsScreen onclick={onscreen} />
</Message>

<style>
  form {
    padding: 16px;
    box-shadow: var(--shadow);
    text-align: start;
  }
</style>
