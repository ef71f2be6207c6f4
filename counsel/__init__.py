"""Counsel reviews a vendor's dossier against a company's playbook."""
