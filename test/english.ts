// Imported first by a test of code that reads the interface's catalogues.
import { speak, withText } from '../src/ui/text/chosen';

await speak('en');
await withText(async () => undefined);
