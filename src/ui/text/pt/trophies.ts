export * from '../en/trophies';
