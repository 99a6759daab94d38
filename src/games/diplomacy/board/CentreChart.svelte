<!-- @component Each power's supply centres, year by year. -->
<script lang="ts">
  import { at } from '../../../engine/lists';
  import LineChart from '../../../widgets/LineChart.svelte';
  import { POWER_COLOURS } from '../map/colours';
  import { FIRST_YEAR } from '../position';
  import { POWERS } from '../provinces';
  import type { View } from '../shapes';
  import type { Text } from '../text/en';
  import { censusesOf } from './past';

  /** `year` marks the count that was in force during it. */
  const { view, text, year }: { view: View; text: Text; year?: number | undefined } = $props();
  const words = $derived(text.board.history);
  const censuses = $derived(censusesOf(view));
</script>

<LineChart
  label={words.chartTitle}
  stepLabel={words.year}
  steps={censuses.map((census) => (census.year < FIRST_YEAR ? words.start : String(census.year)))}
  series={POWERS.map((power, index) => ({
    name: text.powers[power],
    colour: POWER_COLOURS[power],
    values: censuses.map(({ centres }) => at(centres, index)),
  }))}
  marked={year === undefined ? undefined : year - FIRST_YEAR}
/>
