// Gives the command the same place in a checkout as in the packed module kit, which has it here.
import '../../bin/aerodeck.js';
