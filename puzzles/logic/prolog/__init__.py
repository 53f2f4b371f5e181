"""Facts, rules and questions as Prolog text, without compound terms or cut."""
