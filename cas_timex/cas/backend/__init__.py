"""All use of the private API of dkpro-cassis. Check this package against each new cassis release."""
