<!-- @component The settings that are also worth changing in the middle of a match. -->
<script lang="ts">
  import { preferences, SPEEDS, THEMES, type Speed, type Theme } from '../app/preferences.svelte';
  import Choice from '../parts/Choice.svelte';
  import Switch from '../parts/Switch.svelte';
  import { settingsText as text } from '../text';

  const values = $derived(preferences.values);
</script>

<div class="card-panel rows">
  <Switch
    label={text.sound}
    hint={text.soundHint}
    checked={values.sound}
    onchange={(sound: boolean) => preferences.change({ sound })}
  />
  <Switch
    label={text.fourColours}
    hint={text.fourColoursHint}
    checked={values.fourColours}
    onchange={(fourColours: boolean) => preferences.change({ fourColours })}
  />
  <div class="field setting">
    <span class="label">{text.speed}</span>
    <Choice
      label={text.speed}
      values={SPEEDS}
      value={values.speed}
      nameOf={(speed: Speed) => text.speeds[speed]}
      onchange={(speed: Speed) => preferences.change({ speed })}
    />
    <p class="hint">{text.speedHint}</p>
  </div>
  <div class="field setting">
    <span class="label">{text.theme}</span>
    <Choice
      label={text.theme}
      values={THEMES}
      value={values.theme}
      nameOf={(theme: Theme) => text.themes[theme]}
      onchange={(theme: Theme) => preferences.change({ theme })}
    />
  </div>
</div>
