// Imported first. zod would otherwise try `eval`, which the page's policy reports.
import { config } from 'zod';

config({ jitless: true });
