// Builds the app as a later release would be: with a change that can be seen, and a new name for every script.
import { mergeConfig } from 'vite';
import usual from '../../../vite.config.ts';

const newTagline = {
  name: 'new-tagline',
  transform: {
    filter: { id: /text\/en\/home\.ts$/ },
    handler: (code: string) => code.replace(/tagline: .*/, `tagline: "${process.env.NEW_TAGLINE}",`),
  },
};

const renamed = { rolldownOptions: { output: { hashCharacters: 'hex' } } };

export default mergeConfig(usual, {
  logLevel: 'error',
  plugins: [newTagline],
  build: renamed,
  worker: renamed,
});
