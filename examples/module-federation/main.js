// Shared modules are agreed on before any code that uses them runs.
import('./site.js');
