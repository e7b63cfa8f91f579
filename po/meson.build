catalogues = i18n.gettext('hexledger')[0]
