import { invalidOptions } from 'agentx-ts/kit';

console.log(invalidOptions('An error from inside the package').stack.split('\n')[1]);
