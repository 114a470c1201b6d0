// The script of a table at which dnd5e runs alone.
export {};
