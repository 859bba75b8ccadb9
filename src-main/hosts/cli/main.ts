import { Command } from 'commander';

await new Command('scarbook').description('A campaign ledger of wounds and days').parseAsync();
