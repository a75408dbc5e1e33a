"""How close the bullets come to those that authors wrote."""
