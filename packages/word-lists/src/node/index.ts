// Word lists and capitals under Node, where a string is the path of a file.
export { readCapitals } from '../capitals/index.ts';
export { readWordList } from '../read.ts';
