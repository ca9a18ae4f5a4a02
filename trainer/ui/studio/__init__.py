"""The teacher's studio, and the shelf of lessons."""
