<script lang="ts">
  import Switch from '../parts/Switch.svelte';
  import { settingsText } from '../text';
  import { NetworkForm } from './network-form.svelte';

  const text = settingsText.network;
  const form = new NetworkForm();
  const usualServers = $derived(form.deployed?.iceServers.flatMap(({ urls }) => urls).join('\n'));
  const verbatim = { autocapitalize: 'off', autocomplete: 'off', spellcheck: false } as const;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    form.save();
  }

  function chooseRelay(relayOnly: boolean): void {
    form.relayChoice = relayOnly;
    form.outcome = undefined;
  }
</script>

<form class="card-panel rows" onsubmit={submit} oninput={() => (form.outcome = undefined)}>
  <p class="hint setting">{text.intro}</p>
  <div class="field setting">
    <label class="label" for="broker">{text.broker}</label>
    <input
      id="broker"
      class="input"
      inputmode="url"
      placeholder={form.deployed?.broker}
      aria-invalid={form.outcome === 'badBroker'}
      aria-describedby="broker-hint"
      {...verbatim}
      bind:value={form.broker}
    />
    <p id="broker-hint" class="hint">{text.brokerHint}</p>
  </div>
  <div class="field setting">
    <label class="label" for="ice">{text.iceServers}</label>
    <textarea
      id="ice"
      class="input"
      rows="3"
      placeholder={usualServers}
      aria-invalid={form.outcome === 'badIceServers'}
      aria-describedby="ice-hint"
      {...verbatim}
      bind:value={form.iceServers}></textarea>
    <p id="ice-hint" class="hint">{text.iceHint}</p>
  </div>
  <Switch label={text.relayOnly} hint={text.relayOnlyHint} checked={form.relayOnly} onchange={chooseRelay} />
  <div class="stack setting">
    {#if form.outcome}
      <p class={form.outcome === 'saved' ? 'hint' : 'error'} role="alert">{text[form.outcome]}</p>
    {/if}
    <div class="actions">
      <button type="button" class="button" onclick={() => form.reset()}>{text.reset}</button>
      <button class="button primary">{text.save}</button>
    </div>
  </div>
</form>

<style>
  textarea {
    resize: vertical;
  }
</style>
