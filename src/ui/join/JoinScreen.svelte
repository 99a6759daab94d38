<script lang="ts">
  import ScanLine from '@lucide/svelte/icons/scan-qr-code';
  import { untrack } from 'svelte';
  import { inviteLink, parseInvite, type Invite } from '../../session/invite';
  import { preferences } from '../app/preferences.svelte';
  import { router } from '../app/router.svelte';
  import { takeFocus } from '../parts/focus';
  import { NameDraft } from '../parts/name-draft.svelte';
  import NameField from '../parts/NameField.svelte';
  import Page from '../parts/Page.svelte';
  import JoinAsScreen from '../screen/JoinAsScreen.svelte';
  import { announceArrival } from '../table/arrival';
  import { homeText } from '../text/chosen';
  import { joinText, scanText } from '../text';
  import ScanSheet from './ScanSheet.svelte';

  const { mistyped = '' }: { mistyped?: string } = $props();
  const draft = new NameDraft(preferences.values.name);
  let code = $state(untrack(() => mistyped));
  let wrong = $state(untrack(() => mistyped !== ''));
  let scanning = $state(false);

  /** Without a name, the table's own screen asks for one. */
  function enter(invite: Invite, name: string): void {
    announceArrival(invite.code, { name });
    router.replace(inviteLink('', invite));
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const invite = parseInvite(code);
    const name = draft.take();
    wrong = !invite;
    if (invite && name) enter(invite, name);
  }

  function joinAsScreen(): void {
    const invite = parseInvite(code);
    wrong = !invite;
    if (!invite) return;
    announceArrival(invite.code, { screen: true });
    router.replace(inviteLink('', invite));
  }
</script>

<Page title={homeText.join}>
  <form class="stack" onsubmit={submit}>
    <button type="button" class="button" onclick={() => (scanning = true)}>
      <ScanLine size={22} />{scanText.open}
    </button>
    <div class="field">
      <label class="label" for="code">{joinText.code}</label>
      <input
        id="code"
        class="input table-code"
        placeholder={joinText.codePlaceholder}
        autocomplete="off"
        autocapitalize="characters"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="go"
        aria-invalid={wrong}
        aria-describedby="code-note"
        bind:value={code}
        oninput={() => (wrong = false)}
        {@attach takeFocus}
      />
      {#if wrong}
        <p id="code-note" class="error" role="alert">{joinText.badCode}</p>
      {:else}
        <p id="code-note" class="hint">{joinText.codeHint}</p>
      {/if}
    </div>
    <NameField bind:value={draft.text} missing={draft.missing} />
    <button class="button primary">{joinText.join}</button>
  </form>
  <JoinAsScreen onclick={joinAsScreen} />
</Page>

{#if scanning}
  <ScanSheet oninvite={(invite: Invite) => enter(invite, draft.take())} onclose={() => (scanning = false)} />
{/if}

<style>
  form {
    gap: 18px;
  }

  #code {
    min-height: 64px;
    font-size: min(1.8rem, 11vw);
    text-transform: uppercase;
  }
</style>
