"""Scenarios as the judge's page needs them: found in a gallery, built by clicking, and carried in links."""
