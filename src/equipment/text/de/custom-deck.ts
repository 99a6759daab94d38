export * from '../en/custom-deck';
