export * from '../en/play';
