export * from '../en/stakes';
