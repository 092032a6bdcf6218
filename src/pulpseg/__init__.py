"""Numbered teeth and pulps from a dental cone-beam CT."""
